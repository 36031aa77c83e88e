import { zipSync } from "fflate";

export const CTM = ";; made by hand\na 1 0.50 0.50 hello 0.9\nb A 0 1 café 0.5\na 1 1.50 0.50 world 0.25\n";
export const STM = "a 1 ann 0.0 2.5 <o,f0> { um / @ } hello (world)\na 1 ann 2.5 4.0 IGNORE_TIME_SEGMENT_IN_SCORING\n";
export const TRN = "hello {world/word} (a_1)\n(a_2)\n";
export const KALDI_TEXT = "a_1 hello world\na_2\n";
export const NLP = "token|speaker|ts|endTs|punctuation|case\nup|1|0.5|1||LC\n5|1|1.5|2|%.|LC\nyes|2||.||LC\n";
export const SRT =
  "1\n00:00:01,000 --> 00:00:02,500\n<i>Hello</i> there,\nANN: world.\n\n2\n00:00:03,000 --> 00:00:04,000\n{\\an8}42 <inaudible>\n";
export const VTT =
  "WEBVTT\nKind: captions\n\nNOTE not spoken\nnor this\n\nopening\n00:01.000 --> 00:02.500 line:0\n<v Ann Lee>Q&amp;A <c.loud>now</c>\n\n00:03.000 --> 00:04.000\nso<00:03.500> soon\n";
export const WORD_CSV = 'id,word,start,end,confidence\na,hello,0.5,1,0.9\nb,\'=1+1,,,\na,"wor,ld",1.5,2,0.25\n';
export const TEXT_TSV = "start\tend\ttext\n500\t2000\thello world\n2000\t3000\tagain\n";
export const TABLE = "id,word,wp,lm,correct\na,one,0.9,-1.5,1\na,two,0.25,,0\nb,three,0.5,-3,1\n";

export function wordFile(body: string, level: 0 | 6 = 6) {
  const xml = `<?xml version="1.0"?><w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  return zipSync(
    { "word/document.xml": Buffer.from(xml), "word/header1.xml": Buffer.from("<w:t>Draft</w:t>") },
    { level, mtime: "2020-01-01" },
  );
}

export const WORD_BODY =
  '<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Ann:</w:t><w:tab/><w:t>Hel</w:t></w:r><w:r><w:t xml:space="preserve">lo </w:t></w:r>' +
  "<w:del><w:r><w:delText>cruel </w:delText></w:r></w:del><w:ins><w:r><w:t>R&amp;D</w:t></w:r></w:ins></w:p>" +
  "<w:p><w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom><w:r><w:instrText>PAGE</w:instrText><w:t>e</w:t><w:noBreakHyphen/><w:t>mail</w:t></w:r></w:p>";
