#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BYTECODE, loadProgram } from "./compiled.js";

loadProgram(__dirname, readFileSync(join(__dirname, BYTECODE))).main(process.argv.slice(2));
