import { decodeText } from "@sureword/core";
import { expect, it } from "vitest";
import { FUZZ_TIMEOUT, fuzz } from "../../../../test/support/fuzz.js";
import { agree, judge } from "../../src/normalize/judge.js";
import { errors, prose, transcript } from "./transcript.js";

const SAMPLES = [
  "Dr. Lee (01:15): it's $52.50 or €1,500,000.25 in 2019, [door slams] 3/4 of $5-10 million\n~on May 3 at 9:05am",
  "A:the 21st <i>U.S.</i> R&D (phone rings) -0.5% <inaudible> 1990s 555-0100 12/25/2020 10 kg 2½\n~\nwww.a.gov No. 5",
  "JOHN\nQ. Ann - health care USD 2.3 million xxx 00:01:02 $0.31 to $0.38 * 1\n2) 1st May <br> 5 000 a【听不清】b ±5",
  "A Title\nDate: 3|.5|% L|'eau $1|.5 million 4 .5 น|้ำ 1|,500.\nMary Lee\n张三：好（笑）。 6/30 B2B 1.5k 6'2 Phase I ٢٠",
  `今天 天气。 नमस्ते Straße {\\an8} *sighs* ${prose(0, 40)}`,
];

it(
  "judges any text, and finds no difference between a text and itself",
  async () => {
    let run = 0;
    const { read } = await fuzz(SAMPLES, (bytes) => {
      const text = transcript(decodeText(bytes));
      const sample = transcript(SAMPLES[run++ % SAMPLES.length], { timed: true });
      for (const normalize of ["basic", "english"] as const) {
        expect(errors(agree(text, text, normalize))).toBe(0);
        expect(judge(sample, text, { normalize }).labels).toHaveLength(sample.words.length);
        const { alignment } = judge(text, sample, { normalize });
        expect(alignment.hypothesisWord.every((word) => word < text.words.length)).toBe(true);
      }
    });
    expect(read).toBeGreaterThan(0);
  },
  FUZZ_TIMEOUT,
);
