#!/bin/sh
# Decodes Asterisk's English prompts into the folder given. pack.mjs then makes packages/cli/demo from that folder.
# Needs Debian's asterisk-core-sounds-en, asterisk-core-sounds-en-g722, pocketsphinx, pocketsphinx-en-us
# and ffmpeg.
set -eu
sounds=/usr/share/asterisk/sounds/en_US_f_Allison
texts=/usr/share/doc/asterisk-core-sounds-en/core-sounds-en.txt.gz
model=/usr/share/pocketsphinx/model/en-us

mkdir -p "${1:?usage: decode.sh FOLDER}/wav" "$1/lattices"
cd "$1"
gzip -dc "$texts" >texts.txt
: >ids.txt
# A text that opens with a bracket describes a tone or a silence.
for name in $(sed -n 's/^\([^;: ]*\): *[^[(< ].*/\1/p' texts.txt); do
  [ -f "$sounds/$name.g722" ] || continue
  id=$(echo "$name" | tr / -)
  ffmpeg -nostdin -loglevel error -y -f g722 -i "$sounds/$name.g722" -bitexact "wav/$id.wav"
  echo "$id" >>ids.txt
done

# With -compallsen, the scores of the two passes are comparable.
common="-adcin yes -adchdr 44 -cepdir wav -cepext .wav -ctl ids.txt -hmm $model/en-us -remove_silence no -compallsen yes"
pocketsphinx_batch $common -lm $model/en-us.lm.bin -dict $model/cmudict-en-us.dict -ctm hyp.ctm -hypseg words.hypseg \
  -outlatdir lattices -outlatfmt htk -outlatext .slf 2>words.log
pocketsphinx_batch $common -allphone $model/en-us-phone.lm.bin -allphone_ci yes -lw 2.0 -beam 1e-20 -pbeam 1e-20 \
  -hypseg phones.hypseg 2>phones.log
