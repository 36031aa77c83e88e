"""Times scikit-learn on a table of float64 columns, labels last, and prints each task's best seconds as JSON.

Usage: python scikit_learn.py FILE COLUMNS TRAINING_ROWS
The settings are those of cases/compare.ts. The rows after the training rows are for stopping early.
"""

import json
import sys
import timeit
import warnings

import numpy as np
from sklearn import metrics
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neural_network import MLPClassifier

warnings.simplefilter("ignore")
path, columns, training = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
table = np.fromfile(path).reshape(columns + 1, -1)
x, y = np.ascontiguousarray(table[:-1].T), table[-1].astype(np.uint8)
train, dev = (x[:training], y[:training]), {"X_val": x[training:], "y_val": y[training:]}


def every_metric():
    metrics.roc_auc_score(y, table[0])
    metrics.average_precision_score(y, table[0])
    metrics.average_precision_score(1 - y, -table[0])
    metrics.log_loss(y, table[0])
    metrics.brier_score_loss(y, table[0])


trees = HistGradientBoostingClassifier(
    max_iter=100, max_leaf_nodes=24, learning_rate=0.06, l2_regularization=20, max_features=0.5, early_stopping=True,
    n_iter_no_change=25,
)
mlp = MLPClassifier((16, 8), activation="tanh", batch_size=64, learning_rate_init=0.01, max_iter=4)
tasks = {
    "metrics": every_metric,
    "linear": lambda: LinearRegression().fit(*train),
    "logistic": lambda: LogisticRegression(solver="lbfgs").fit(*train),
    "logistic-newton": lambda: LogisticRegression(solver="newton-cholesky").fit(*train),
    "boosted-trees": lambda: trees.fit(*train, **dev),
    "boosted-trees-score": lambda: trees.predict_proba(x),
    "mlp": lambda: mlp.fit(*train),
}
print(json.dumps({name: min(timeit.repeat(task, number=1, repeat=3)) for name, task in tasks.items()}))
