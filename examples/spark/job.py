"""Pipes JSON Lines shards, one whole recording a line, through `sureword score` or `sureword filter`.

    spark-submit job.py SHARDS OUTPUT MODEL score --format same
    spark-submit job.py SHARDS OUTPUT MODEL filter --max-error 0.05

Each worker needs the command on its PATH, or in the variable SUREWORD.
"""

import os
import shlex
import sys

from pyspark import SparkContext, SparkFiles


def main(shards, output, model, *arguments):
    context = SparkContext(appName="sureword")
    context.addFile(model)
    sureword = shlex.split(os.environ.get("SUREWORD", "sureword"))
    # A cluster puts added files in each worker's own folder. One machine's threads share the driver's.
    name = os.path.basename(model)
    in_one_process = context.master.startswith("local") and not context.master.startswith("local-cluster")
    command = [*sureword, *arguments, "--model", SparkFiles.get(name) if in_one_process else name, "--hyp", "-"]
    # Without checkCode, a shard that fails would pass for an empty one.
    context.textFile(shards).pipe(shlex.join(command), checkCode=True).saveAsTextFile(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
