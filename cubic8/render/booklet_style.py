"""A booklet's style sheet. Nothing rests on a background, which a printer may leave out."""

# Safari before 18.2 ignores @page and keeps margins of its own. So a sheet takes its size from the
# width that it is given, in a shape that fits Letter, the shorter paper, inside any even margin.
STYLE = """
@page {
  margin: 13mm 15mm 15mm;
  @bottom-center { content: counter(page); font: 9pt system-ui, sans-serif; }
}
.booklet {
  max-width: 180mm; margin: 0 auto; color: #000;
  font: 10pt/1.3 system-ui, sans-serif; overflow-wrap: anywhere;
}
:where(.booklet) * { box-sizing: border-box; margin: 0; padding: 0; }
body { margin: 0; }
svg { display: block; flex: none; height: auto; }
h1 { font-size: 20pt; line-height: 1.25; }
h1.long { font-size: 13pt; }
h2, h3 { font-size: 11pt; }
h2.long { font-size: 8.5pt; line-height: 1.2; }
.number { flex: none; min-width: 6mm; margin-right: 1.5mm; font-size: 11pt; }
.cut {
  display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2;
}

.sheet {
  display: flex; flex-direction: column; break-after: page;
  aspect-ratio: 1 / 1.29; min-height: 0;
}
header { padding-bottom: 2mm; border-bottom: 1.2pt solid; }
header > .cut { -webkit-line-clamp: 1; }
ol { margin: 1.5mm 0 2mm; padding-left: 6mm; }
.key { display: flex; gap: 4mm; font-size: 8pt; line-height: 1.2; }
.key > p { display: flex; gap: 0.7mm; align-items: center; }
.key > p:last-child { flex-shrink: 0.3; }
.key span { margin-left: 1mm; overflow-wrap: normal; }
.key svg { width: 5mm; }
.key > :first-child > svg { width: 11mm; }

.puzzles {
  display: grid; flex: 1; gap: 0 8mm; contain: size;
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
}
.puzzle { display: flex; flex-direction: column; padding-top: 3mm; }
.puzzle > h2 { display: flex; flex: none; align-items: baseline; margin-bottom: 1mm; }
.pair { display: flex; gap: 1mm; align-items: center; justify-content: space-between; }
.pair > b { font-size: 13pt; font-weight: normal; }
.puzzle b { margin-top: 6mm; }
figcaption, .yours { color: #444; font-size: 8pt; }
figcaption { text-align: center; }
/* Where the page is short, the pictures shrink. */
.puzzle > .pair { flex: 0 1 48mm; min-height: 0; contain: size; }
.puzzle figure { display: flex; flex-direction: column; justify-content: end; height: 100%; }
.puzzle svg { flex: 0 1 auto; width: 100%; min-height: 0; }
.start { width: 51%; }
.target { width: 40%; }
/* A line for which there is no room wraps out of sight. */
.yours { display: flex; flex: 1 0 5mm; flex-flow: column wrap; min-height: 0; overflow: hidden; }
.yours > p {
  display: flex; flex: 1 0 5mm; align-items: end; width: 100%; border-bottom: 0.5pt solid #888;
}

.answers h2 { font-size: 20pt; }
.reading { display: flex; gap: 6mm; align-items: center; margin-top: 2mm; }
.reading > .pair { flex: none; }
.reading svg { width: 29mm; }
.reading > :first-child { display: grid; gap: 1.5mm; }
.answer { padding: 2mm 0; border-bottom: 0.5pt solid #888; break-inside: avoid; }
.answer > div { display: flex; gap: 4mm; align-items: baseline; justify-content: space-between; }
.answer h3 { display: flex; align-items: baseline; font-size: 10pt; }
.answer .number { min-width: 8mm; }
.answer .count { flex: none; font-size: 9pt; }
.moves { display: flex; flex-wrap: wrap; gap: 0 4.5mm; margin-left: 9.5mm; }
.moves b { display: inline-block; width: 4.8mm; font-size: 13pt; text-align: center; }

@media screen {
  .booklet { width: 180mm; padding: 10mm; }
  .sheet { margin-bottom: 15mm; }
}
"""
