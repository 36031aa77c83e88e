// node train.js HYPOTHESES REFERENCES > model.json
import { labelCorpus, modelText, orThrow, train } from "@sureword/pipeline";
import { read, registry } from "./setup.js";

const hypotheses = read(process.argv[2], { role: "hypothesis" });
const references = read(process.argv[3], { role: "reference", knownIds: new Set(hypotheses.map(({ id }) => id)) });
const corpus = labelCorpus(hypotheses, references, { warn: console.warn });
process.stdout.write(modelText(orThrow(train(corpus, registry))));
