import { desktop, expect, phone, test } from "../../browser/site.ts";
import { linkTo, recorded } from "../../browser/table.ts";
import { busyFloor, rogues } from "./player.ts";

/** One Lasbot stands far off, and never moves: nobody holds its card. */
const quietFloor = (players) =>
  rogues(`seats ${players.length}
${players.map((kind, seat) => `player ${seat} ${kind}`).join("\n")}
position round=2 lasbot1=l12.n ${players.map((_, seat) => `| treadbot=${"ace"[seat]}1.n`).join(" ")}
chance scramble ${players.length > 1 ? "none" : ""} scramble`);

const spotOf = (move) =>
  /^(retro|take) /.test(move) ? `card.${move.split(" ")[1]}` : `button.${move}`;

test.describe("by touch", () => {
  test.use({ ...phone, reducedMotion: "reduce" });

  test("a whole game is won, from a set-up by hand", async ({ table, roguesPlayer, page }) => {
    const record = recorded("rogues-first-shift");
    const luck = record.match(/^chance .*/gm).join("\n");
    await table.open(
      linkTo(rogues(`seats 1\noption scenario first-shift\noption timer off\n${luck}`)),
    );
    for (const move of record.match(/(?<=^0 ).*/gm)) {
      if (move.startsWith("run ")) await roguesPlayer.run(move.slice(4));
      else if (move.startsWith("place ")) {
        await table.middleOf(spotOf(move));
        await roguesPlayer.choose(move.slice(6));
      } else await roguesPlayer.choose(spotOf(move));
    }
    await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
    expect(await table.savedRecord()).toContain(record.match(/(?<=^# position: ).*/m)[0]);
  });

  test("a Shove on the floor takes a second tap, and the first can be corrected", async ({
    table,
    roguesPlayer,
  }) => {
    await table.open(linkTo(rogues("seats 1\nposition round=2 lasbot1=d5.n | treadbot=c5.e")));
    await roguesPlayer.run("shove");
    await table.middleOf("button.shove left");
    await table.press("d6");
    await table.press("d4");
    await table.expect({ moves: 1 });
    await table.press("d4");
    await table.expect({ moves: 2, finished: true });
  });

  test("one tap sets up for everyone at the device", async ({ table, roguesPlayer }) => {
    await table.open("index.html?game=rogues&seats=human,human,easy,human");
    await roguesPlayer.choose("button.quick");
    await table.middleOf("button.ready");
    await table.expect({ moves: 4 });
  });
});

test.describe("at a desk", () => {
  test.use(desktop);

  test("a game is lost by doing nothing, with the keys", async ({ table, roguesPlayer, page }) => {
    const luck = "chance lasbot catastrophe catastrophe catastrophe";
    await table.open(linkTo(rogues(`seats 1\noption crates off\n${luck}`)));
    await roguesPlayer.choose("button.quick");
    for (let round = 1; round <= 3; round++) {
      await table.middleOf("button.ready");
      await page.keyboard.press("g");
      await table.expect({ moves: round + 1 });
      await expect(page.getByRole("heading", { name: "Defeat" })).toBeHidden();
      await roguesPlayer.skip();
    }
    await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
    await expect(page.locator("#ending")).toContainText("round 3, with 4 Rogues still loose");
  });

  test("a program is written by tap, drag and keys, and survives a reload", async ({
    table,
    roguesPlayer,
    page,
  }) => {
    const drag = async (from, to) => {
      const [start, end] = [await table.middleOf(from), await table.middleOf(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await table.settle();
      await page.mouse.move(end.x, end.y, { steps: 4 });
      await table.settle();
      await page.mouse.up();
    };
    const shows = (draft) => expect.poll(() => roguesPlayer.draft()).toBe(draft);
    await table.open(linkTo(quietFloor(["human"])));
    await roguesPlayer.write("f1 left");
    await drag("token.f3", "slot.0");
    await shows("run f3 f1 left");
    await drag("slot.2", "slot.1");
    await shows("run f3 left f1");
    await drag("slot.0", "f6");
    await shows("run left f1");
    await table.press("slot.0");
    for (const key of ["e", "x", "s", "3", "d", "Backspace", "2"]) await page.keyboard.press(key);
    // The fourth Loader instruction is refused.
    await shows("run f1 shove about back f2");
    await page.reload();
    await table.ready();
    await shows("run f1 shove about back f2");
    await table.expect({ moves: 0 });
  });

  test("no key is lost when timers run later than frames", async ({
    page,
    table,
    roguesPlayer,
  }) => {
    await table.open(linkTo(quietFloor(["human"])));
    await page.evaluate(async () => {
      const late = [];
      const { setTimeout } = window;
      window.setTimeout = (work, delay) => (delay ? setTimeout(work, delay) : late.push(work));
      for (const key of ["1", "e", "x"]) {
        const pressed = new KeyboardEvent("keydown", { key, bubbles: true });
        document.querySelector("#canvas").dispatchEvent(pressed);
        await new Promise(requestAnimationFrame);
        if (key === "e") late.shift()();
      }
      for (const work of late) work();
    });
    expect(await roguesPlayer.draft()).toBe("run f1 shove about");
  });

  test("the forecast marks where a Retro would end, and starts on in a gentle game", async ({
    table,
    roguesPlayer,
    eye,
  }) => {
    await table.open(
      linkTo(quietFloor(["human"]).replace("seats 1", "seats 1\noption difficulty gentle")),
    );
    const bare = await eye.colourAt("a3");
    await roguesPlayer.write("f2");
    await table.settle();
    expect(await eye.colourAt("a3")).not.toEqual(bare);
    await table.press("forecast");
    expect(await eye.colourAt("a3")).toEqual(bare);
  });

  test("the forecast has one's own run and what touches it, and any other Bot on request", async ({
    table,
    roguesPlayer,
  }) => {
    // The Retro pushes the first Lasbot. The second drives on by itself, far away.
    const floor = "position round=2 lasbot1=f7.n.stunned lasbot2=k6.n | treadbot=e7.e card=lasbot";
    await table.open(linkTo(rogues(`seats 1\noption timer off\n${floor}`)));
    await table.press("forecast");
    await roguesPlayer.write("f1");
    const shown = async () =>
      Object.keys((await table.probe()).spots).filter((name) => /^(forecast|path)\./.test(name));
    await expect.poll(shown).toHaveLength(2);
    expect(await shown()).toContain("forecast.lasbot1");
    await table.press("piece.lasbot2");
    expect(await shown()).toContain("path.lasbot2");
  });

  test("a tapped Rogue shows its path", async ({ table, eye }) => {
    await table.open(linkTo(quietFloor(["human"])));
    const bare = await eye.colourAt("l10");
    await table.press("piece.lasbot1");
    expect(await eye.colourAt("l10")).not.toEqual(bare);
  });

  test("a computer drafts, gives way to a human's draft, and commits last", async ({
    table,
    roguesPlayer,
  }) => {
    // The human can push the Lasbot in, and the computer the Hazbot.
    await table.open(
      linkTo(
        rogues(`player 1 expert
option timer off
position round=2 lasbot1=b3.n hazbot1=j2.n | treadbot=b4.s | treadbot=d3.w`),
      ),
    );
    await expect.poll(() => roguesPlayer.draft(1)).not.toBe("");
    const alone = await roguesPlayer.draft(1);
    await roguesPlayer.write("f1");
    await expect.poll(() => roguesPlayer.draft(1)).not.toBe(alone);
    await table.expect({ moves: 0 });
    await roguesPlayer.choose("button.ready");
    await table.expect({ moves: 2, finished: true });
  });

  test("the text view builds a program, one instruction at a time", async ({ table, page }) => {
    await page.goto("index.html?game=rogues&seats=human&crates=off&view=text");
    await page.locator("[data-move=quick]").click();
    await expect(table.button("Left")).toBeHidden();
    await table.button("Ready with Forward 2").click();
    await page.waitForFunction(() => window.retro.probe().moves >= 2);
    await page.goto(linkTo(busyFloor()).replace("#", "?view=text#"));
    await table.button("Forward 2").click();
    await table.button("Left").click();
    await table.button("Left").click();
    await table.button("Remove the last instruction").click();
    await table.button("Ready with Forward 2, Left").click();
    await expect.poll(() => table.savedRecord()).toContain("0 run f2 left\n");
  });
});

test.describe("the timer", () => {
  test.use({ ...desktop, reducedMotion: "reduce" });

  /** Opens a match, and then stops the clock. Returns the time that seat 0 has left. */
  async function openPaused(page, table, players) {
    await page.clock.install();
    await table.open(linkTo(quietFloor(players)));
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await page.locator("#canvas").focus();
    await type(page, "a");
    await type(page, "Backspace");
    return (await table.probe()).clocks[0];
  }

  async function type(page, key) {
    await page.keyboard.press(key);
    await page.clock.runFor(100);
  }

  const near = (time) => expect.closeTo(time, -2.8);

  test("when it runs out, the program runs as it stands", async ({ page, table }) => {
    const left = await openPaused(page, table, ["human"]);
    await type(page, "2");
    await page.clock.fastForward(left - 1000);
    await table.expect({ moves: 0 });
    await page.clock.fastForward(1000);
    await table.expect({ moves: 1, clocks: [near(60_000)] });
    expect(await table.savedRecord()).toMatch(/treadbot=a3\.n[\s\S]*time-up 0\n[\s\S]*0 run f2\n/);
  });

  test("each human has it in turn, and the least remainder carries over", async ({
    page,
    table,
  }) => {
    const left = await openPaused(page, table, ["human", "human"]);
    await page.clock.fastForward(left - 40_000);
    await type(page, "g");
    await table.expect({ moves: 1, clocks: [near(40_000), 60_000] });
    // The second timer waits for the device to be handed over.
    await page.clock.runFor(1500);
    await page.clock.fastForward(45_000);
    await type(page, "g");
    await table.expect({ moves: 2, clocks: [near(75_000), near(75_000)] });
  });

  test("it does not start behind a past position", async ({ page, table }) => {
    await openPaused(page, table, ["human"]);
    await type(page, "g");
    await type(page, ",");
    for (let minute = 0; minute < 6; minute++) await page.clock.fastForward(60_000);
    await table.expect({ moves: 2, shown: 0 });
  });
});

test.describe("on a small screen", () => {
  test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

  test("the floor zooms in on one's Retro, and a drag moves it and picks nothing", async ({
    page,
    table,
  }) => {
    await table.open(linkTo(busyFloor("option timer off")));
    const spots = async () => (await table.probe()).spots;
    expect((await spots()).g4.width).toBeLessThan(30);
    await table.press("button.zoom");
    expect((await spots()).g4.width).toBeGreaterThanOrEqual(44);
    expect((await spots()).a12).toBeUndefined();
    const { x, y } = await table.middleOf("h4");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 80, { steps: 5 });
    await page.mouse.up();
    await table.settle();
    expect(await table.middleOf("h4")).toEqual({
      x: expect.closeTo(x + 60, -1),
      y: expect.closeTo(y + 80, -1),
    });
    expect(await spots()).not.toHaveProperty(["path.lasbot2"]);
    await page.keyboard.press("z");
    await table.middleOf("a12");
  });
});
