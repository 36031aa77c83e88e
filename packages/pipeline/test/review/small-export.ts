const word = (text: string, start: number | null) => ({ word: text, start, end: start === null ? null : start + 0.5 });

export const smallExport = (order: string) => ({
  format: "sureword-review",
  version: 1,
  order,
  recordings: [
    {
      id: "talk",
      channel: "A",
      segments: [
        { checked: false, start: 0, end: 1, words: [word("good", 0), word("mourning", 0.5)] },
        { checked: true, start: 2, end: 3, speaker: "Ann", words: [word("café", 2), word("</script>", 2.5)] },
      ],
    },
    {
      id: "untimed",
      language: "en",
      segments: [{ checked: true, start: null, end: null, words: [word("yes", null)] }],
    },
  ],
  progress: { key: [["sample 2 4", "accepted"]] },
});
