#!/usr/bin/env bash
# Runs job.py on a local Spark with two workers, and checks that its output is that of one process.
# Needs spark-submit on PATH, and a built checkout.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cli="$here/../../packages/cli/dist/sureword.js"
export SUREWORD="'$(command -v node)' '$cli'"
sureword() { node "$cli" "$@"; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
sureword demo --out . >/dev/null
sureword train --hyp hyp.ctm --ref ref.txt -o plain.json >/dev/null

# One recording a line, in Vosk's layout, dealt into four shards.
mkdir shards
python - <<'PYTHON'
import itertools, json
rows = (line.split() for line in open("hyp.ctm"))
for number, (name, words) in enumerate(itertools.groupby(rows, key=lambda row: row[0])):
    result = [{"word": w[4], "start": float(w[2]), "end": round(float(w[2]) + float(w[3]), 2), "conf": min(1, float(w[5]))} for w in words]
    with open(f"shards/{number % 4}.jsonl", "a") as shard:
        print(json.dumps({"id": name, "result": result, "text": " ".join(w["word"] for w in result)}), file=shard)
PYTHON

for job in "score --format same" "score --format jsonl" "filter --unit word --max-error 0.2"; do
  rm -rf out
  spark-submit --master 'local-cluster[2,1,1024]' --conf spark.ui.enabled=false --conf spark.driver.host=127.0.0.1 \
    "$here/job.py" "$work/shards" "$work/out" plain.json $job 2>spark.log || { tail -40 spark.log; exit 1; }
  cat shards/* | sureword $job --model plain.json --hyp - 2>/dev/null | sort >alone
  sort out/part-* | cmp - alone
  [ -s alone ]
  echo "$job: Spark's $(wc -l <alone) lines equal those of one process"
done
