import { makeSource } from "@sureword/core";
import { expect, it } from "vitest";
import { readIdMap } from "../../src/index.js";

const read = (text: string) => Object.fromEntries(readIdMap(makeSource("map", text)));

it.each([
  "a ann\nb bob\n",
  "a ann\nb\tbob\nb\tbob\n",
  "Our speakers\n\na\tann\nb\tbob\n",
  "Who spoke when\n\na ann\nb bob\n",
  "Speaker,ID\nann,a\n,\nbob,b\n",
  "Calls;;\nid;note;speaker\na;;ann\nb;loud;bob\n",
])("reads %j", (text) => {
  expect(read(text)).toEqual({ a: "ann", b: "bob" });
});

it.each([
  ["", "map: expected lines of an id and its value"],
  ["a\nb\tbob\nc\tcy\n", "map:1: expected two fields"],
  ["id,note,speaker\na,loud,\n", "map:2: expected two fields"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
