import { inputError, type Source, toFailure } from "@sureword/core";
import { parseCalibration, parsePreparation } from "@sureword/eval";
import * as v from "valibot";
import { FORMAT_VERSION, MODEL_FORMAT, type Model } from "./model.js";

/** By hand, since a schema takes milliseconds over the hundreds of cuts, on every start. */
function isCut(cut: unknown): boolean {
  const { confidence, kept, error, bound } = Object(cut);
  return [confidence, kept, error, bound].every((value) => Number.isFinite(value) && value >= 0);
}

function modelSchema(): v.GenericSchema {
  const number = v.pipe(v.number(), v.finite());
  const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
  const flag = v.optional(v.boolean());
  const estimate = v.object({ value: number, low: v.nullable(number), high: v.nullable(number) });
  const figures = v.object({ nce: estimate, auc: estimate, cer: estimate });
  const cuts = v.custom((list) => Array.isArray(list) && list.every(isCut), "expected a list of cuts");
  const state = v.nonOptional(v.unknown());
  return v.object({
    seed: number,
    judge: v.object({
      normalize: v.picklist(["none", "basic", "english"]),
      optionalWords: flag,
      fragments: flag,
      characters: flag,
    }),
    vendors: v.array(v.string()),
    evidence: v.array(v.object({ kind: v.string(), always: v.boolean() })),
    heldOut: v.object({
      words: number,
      wrong: number,
      groups: number,
      groupedBy: v.picklist(["speaker", "recording", "stretch"]),
      model: figures,
      recogniser: v.optional(figures),
      plain: v.optional(figures),
      gain: v.optional(figures),
      fellBack: flag,
    }),
    threshold: number,
    aggregator: v.object({ name: v.string(), stateVersion: number, state }),
    cuts: v.object({ word: cuts, segment: cuts, recording: cuts }),
    profiles: v.array(v.object({ name: v.string(), edges: v.array(number), shares: v.array(share) })),
    measures: v.pipe(v.array(v.object({ name: v.string(), column: flag, state })), v.nonEmpty()),
  });
}

/** Runs a check of one part of a model, and blames the file for whatever it throws. */
export function checkPart<Result>(file: string, part: string, check: () => Result): Result {
  try {
    return check();
  } catch (thrown) {
    throw inputError(`the model is damaged in ${part}: ${toFailure(thrown).message}`, file);
  }
}

function parseJson({ name, text }: Source): Partial<Model> {
  try {
    return Object(JSON.parse(text));
  } catch (thrown) {
    if (!text.slice(0, 200).includes(MODEL_FORMAT)) return {};
    throw inputError(`the model is damaged or cut short: ${toFailure(thrown).message}`, name);
  }
}

/** Checks all of a model but its plugins' states. It never runs or imports code. */
export function parseModel(source: Source): Model {
  const raw = parseJson(source);
  if (raw.format !== MODEL_FORMAT)
    throw inputError("expected a model file, which `sureword train` writes", source.name);
  const version: unknown = raw.formatVersion;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    const message = `the model has format version ${version}, from a newer Sureword; this one reads up to version ${FORMAT_VERSION}, so upgrade it`;
    throw inputError(message, source.name);
  }
  if (version !== FORMAT_VERSION)
    throw inputError("the model is damaged in formatVersion: expected a version such as 1", source.name);
  const [issue] = v.safeParse(modelSchema(), raw, { abortEarly: true }).issues ?? [];
  if (issue) throw inputError(`the model is damaged in ${v.getDotPath(issue)}: ${issue.message}`, source.name);
  return {
    ...(raw as Model),
    preparation: checkPart(source.name, "preparation", () => parsePreparation(raw.preparation)),
    calibration: checkPart(source.name, "calibration", () => parseCalibration(raw.calibration)),
  };
}
