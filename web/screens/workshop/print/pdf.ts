import { jsPDF } from "jspdf";
import { h } from "../../../services/dom.ts";
import { bleedWidth, creditOf, cropMarks, type Page, type Paper, type Placed } from "./layout.ts";
import { drawOn, type Pen, type Press } from "./pen.ts";

/** 300 to the inch. */
const pixelsPerMillimetre = 300 / 25.4;

interface Edition {
  paper: Paper;
  press: Press;
  title: string;
  author: string;
  credit: string;
}

/** Each face is drawn and stored once, however many copies there are. */
export async function makePdf(
  pages: Page[],
  { paper, press, title, author, credit }: Edition,
  onPage: (done: number) => void,
): Promise<ArrayBuffer> {
  const pdf = new jsPDF({ unit: "mm", format: [paper.width, paper.height], compress: true });
  pdf.setDocumentProperties({ title, author }).viewerPreferences({ PrintScaling: "None" });
  const sheet = h("canvas");
  const faces = new Map<Placed["draw"], { alias: string; image: string }>();
  const place = async ({ x, y, width, height, draw }: Placed): Promise<void> => {
    const onPaper = (pen: Pen): void => {
      pen.box([0, 0, width, height], { fill: "#ffffff", isNeeded: true });
      draw?.(pen);
    };
    if (!faces.has(draw)) {
      await press.art.complete(() =>
        drawOn(sheet, { width, height, draw: onPaper }, pixelsPerMillimetre, press),
      );
      faces.set(draw, { alias: `face-${faces.size}`, image: sheet.toDataURL("image/jpeg", 0.92) });
    }
    const { image = "", alias } = faces.get(draw) ?? {};
    pdf.addImage(image, "JPEG", x, y, width, height, alias);
  };
  const footnote = creditOf(credit, paper);
  for (const [at, page] of pages.entries()) {
    if (at > 0) pdf.addPage();
    for (const { x, y, width, height, bleed } of page.flat()) {
      if (bleed && !press.savesInk)
        pdf
          .setFillColor(bleed)
          .rect(
            x - bleedWidth,
            y - bleedWidth,
            width + 2 * bleedWidth,
            height + 2 * bleedWidth,
            "F",
          );
    }
    for (const placed of [...page.flat(), footnote]) await place(placed);
    for (const mark of page.flatMap(cropMarks)) pdf.setLineWidth(0.15).line(...mark);
    onPage(at + 1);
    await new Promise((rested) => setTimeout(rested));
  }
  return pdf.output("arraybuffer");
}
