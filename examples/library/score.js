// node score.js MODEL HYPOTHESES > scored.ctm
import { openModel, orThrow } from "@sureword/pipeline";
import { writeWords } from "@sureword/transcripts";
import { open, read, registry } from "./setup.js";

const scorer = orThrow(openModel(open(process.argv[2]), registry));
process.stdout.write(writeWords("ctm", scorer.score(read(process.argv[3], { role: "hypothesis" }))));
