import { said } from "../../browser/language.ts";
import { expect } from "../../browser/site.ts";
import { linkTo, recorded } from "../../browser/table.ts";
import { test, touch } from "../../browser/tour.ts";
import { firstMoves, linesIn } from "./player.ts";

test.use({ ...touch, reducedMotion: "reduce" });
test.describe.configure({ timeout: 400_000 });

test("Tetro", async ({ page, table, tetroPlayer, look }) => {
  await table.open("index.html?game=tetro&seats=human,human,human");
  await table.press(`offer.${(await tetroPlayer.spotsFrom("offer."))[0]}`);
  await look("tetro-objectives");
  const names = ["Mara", "Idris", "Kostas", "Bo"].map(
    (name, seat) => `player ${seat} human ${name}`,
  );
  const four = recorded("tetro-four-advanced").replace("seats 4", `seats 4\n${names.join("\n")}`);
  const lines = linesIn(four);
  const lead = lines.findIndex(
    ([seat, move], at) => at > 70 && seat === 0 && /^play .\//.test(move),
  );
  await table.open(linkTo(firstMoves(four, lead)));
  await look("cover");
  await tetroPlayer.takeDevice();
  await tetroPlayer.aim(lines[lead + 1][1], lines[lead][1].slice(5));
  await look("tetro-four");
  await table.open(linkTo(four));
  await expect(table.button("Rematch")).toBeVisible();
  await look("tetro-scorepad");

  const attempts = [true, true, true, false, true, true].map((isPassed) => ({
    match: "",
    isPassed,
  }));
  const progress = { format: 1, campaign: { id: "a", attempts, current: null }, daily: {} };
  await page.evaluate(
    (text) => localStorage.setItem("retro-tabletop::progress:tetro", text),
    JSON.stringify(progress),
  );
  await page.goto("index.html?game=tetro&mode=campaign");
  await expect(table.button(said("campaign.play", { level: 6 }))).toBeVisible();
  await look("tetro-map");
  const level =
    "option level 10\nposition round=5 card=wild | board=IIIITTT./OO.DDT../OO...... coins=1 objective=edges";
  await table.open(linkTo(`retro 1\ngame tetro\nseats 1\n${level}`));
  await table.press("stock.T");
  await table.press("f9");
  await look("tetro-level");
  await table.button("Text view").click();
  await look("tetro-text");
});
