// Print and play.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fileStem, saveFile } from "../../../match/files.ts";
import { messageOf } from "../../../services/notices.ts";
import { remember, remembered } from "../../../services/storage/preferences.ts";
import { later, sentences, t, wordsOr } from "../../../services/words.ts";
import { Drawing, Labelled, Select, Tick } from "../controls.tsx";
import type { Desk } from "../desk.ts";
import { choicesOf } from "../entries.ts";
import type { Piece } from "../form.ts";
import { cropMarks, layOut, type Page, type Paper, papers } from "./layout.ts";

const mostShown = 12;

function asPiece(page: Page, paper: Paper): Piece {
  return {
    ...paper,
    draw(pen) {
      for (const { x, y, width, height, draw } of page.flat())
        pen.moved([x, y], () => pen.clipped([0, 0, width, height], 0, () => draw?.(pen)));
      for (const [x, y, toX, toY] of page.flatMap(cropMarks))
        pen.path(
          [
            [x, y],
            [toX, toY],
          ],
          { line: "#000000" },
        );
    },
  };
}

export function Printing({ desk: { draft, rules, context } }: { desk: Desk }): VNode {
  const sets = rules.form.printSets(context);
  const [ticked, setTicked] = useState<Record<number, boolean>>({});
  const [paperId, setPaper] = useState(
    remembered("paper", Object.keys(papers)) ??
      (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4"),
  );
  const [hasBacks, setBacks] = useState(true);
  const [savesInk, setSavesInk] = useState(false);
  const [done, setDone] = useState<number>();
  const [fault, setFault] = useState("");
  const paper = paperId === "letter" ? papers.letter : papers.a4;
  const isTicked = (at: number): boolean => ticked[at] ?? !sets[at]?.isOptional;
  const { pages, twoSided } = layOut(
    sets.flatMap(({ pieces }, at) => (isTicked(at) ? pieces : [])),
    paper,
    hasBacks,
  );

  const previews = useMemo(
    () =>
      pages.slice(0, mostShown).map((page, at) => (
        <li key={at}>
          <Drawing
            art={rules.art}
            piece={asPiece(page, paper)}
            pixels={420}
            savesInk={savesInk}
            label={t("workshop.print.page", { number: at + 1 })}
          />
        </li>
      )),
    [draft.pack, ticked, paper, hasBacks, savesInk],
  );

  async function print(): Promise<void> {
    if (done !== undefined || pages.length === 0) return;
    const { name, author } = draft.pack;
    const game = t(`${rules.game.id}.title`);
    const makers = [
      wordsOr(`${rules.game.id}.workshop.credit`, ""),
      author && t("workshop.print.credit", { author }),
    ];
    const title = name ? t("workshop.print.title", { game, name }) : game;
    const press = { art: rules.art, savesInk, credit: sentences(makers) };
    setFault("");
    setDone(0);
    try {
      const { makePdf } = await later(import("./pdf.ts"));
      const credit = t("workshop.print.footnote", {
        title,
        credit: sentences([...makers, t("lobby.rights")]),
      });
      saveFile(
        `${fileStem(title)}.pdf`,
        await makePdf(pages, { paper, press, title, author, credit }, setDone),
        "application/pdf",
      );
    } catch (error) {
      setFault(messageOf(error));
    }
    setDone(undefined);
  }

  if (sets.length === 0) return <p>{t("workshop.print.nothing")}</p>;
  const choosePaper = (id: string): void => {
    remember({ paper: id });
    setPaper(id);
  };
  return (
    <div class="printing">
      <div class="order">
        <fieldset>
          <legend>{t("workshop.print.what")}</legend>
          {sets.map(({ name }, at) => (
            <Tick
              key={name}
              label={name}
              isOn={isTicked(at)}
              onTick={(isOn) => setTicked({ ...ticked, [at]: isOn })}
            />
          ))}
        </fieldset>
        <Labelled label={t("workshop.print.paper")}>
          <Select
            choices={choicesOf("workshop.print.paper", Object.keys(papers))()}
            value={paperId}
            onChoice={choosePaper}
          />
        </Labelled>
        <div>
          <Tick label={t("workshop.print.backs")} isOn={hasBacks} onTick={setBacks} />
          <Tick label={t("workshop.print.ink")} isOn={savesInk} onTick={setSavesInk} />
        </div>
        <button
          type="button"
          class="primary"
          aria-disabled={done !== undefined || pages.length === 0}
          onClick={print}
        >
          {t("workshop.print.make")}
        </button>
        {done !== undefined && (
          <progress aria-label={t("workshop.print.progress")} value={done} max={pages.length} />
        )}
        <p class="fault" role="alert">
          {fault || undefined}
        </p>
        <small role="status">
          {sentences([
            t("workshop.print.pages", { count: pages.length }),
            twoSided > 0 && t("workshop.print.duplex", { last: twoSided }),
          ])}
        </small>
      </div>
      <div>
        <ol class="pages">{previews}</ol>
        {pages.length > mostShown && (
          <small>{t("workshop.print.more", { count: pages.length - mostShown })}</small>
        )}
      </div>
    </div>
  );
}
