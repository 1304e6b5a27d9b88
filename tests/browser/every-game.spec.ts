// What a game gets with no code but its own. The template is here too, on a site that never ships.

import { englishOf, games, template } from "../../tools/games.ts";
import { playInText } from "./hosting.ts";
import { longUnless } from "./long.ts";
import { invitationOf, join, test } from "./online.ts";
import { expect } from "./site.ts";
import { TablePage } from "./table.ts";

test.use({ mayUseOwnHosts: true, reducedMotion: "reduce" });
test.beforeEach(({ host }) => {
  host.site = "build/with-template";
});

for (const game of [...games, template]) {
  const title = englishOf([game])[`${game}.title`];

  test(`${game} stands in the lobby, plays a computer, is saved, and has rules`, async ({
    page,
    table,
    host,
  }) => {
    await page.goto(host.home);
    await table.lobbyButton(title, "Play the computer").click();
    await table.button("Start").click();
    await table.ready();
    await table.button("Text view").click();
    await expect(async () => {
      if (await page.locator("[data-move]").first().isVisible()) await playInText(page);
      expect(await table.savedRecord()).toMatch(/^1 \w/m);
    }).toPass({ intervals: [100] });
    const { moves } = await table.probe();
    await page.reload();
    await expect.poll(async () => (await table.probe()).moves).toBeGreaterThanOrEqual(moves);
    await table.button("How to play").click();
    await expect(page.locator(".pages:not([aria-busy])")).toContainText("Controls");
    expect(await page.locator("body").innerText()).not.toMatch(new RegExp(`${game}\\.[a-z]|NaN`));
  });

  test(
    `${game} is joined by its code, with no other game's files`,
    longUnless(game === template),
    async ({ device, host }) => {
      const [first, guest] = [await device(), await device()];
      await first.page.goto(`index.html?game=${game}&seats=human,online&view=text`);
      await join(guest, await invitationOf(first));
      await expect(async () => {
        for (const { page } of [first, guest]) {
          if (await page.locator("[data-move]").first().isVisible()) await playInText(page);
        }
        expect(await first.savedRecord()).toMatch(/^1 \w/m);
      }).toPass({ intervals: [100] });
      expect(
        host.requests.filter(
          (name) => name.startsWith("games/") && !name.startsWith(`games/${game}/`),
        ),
      ).toEqual([]);
    },
  );
}

test("the template is played to its end on its table, by pointer and by keys", async ({
  page,
  host,
}) => {
  const table = new TablePage(page);
  await table.open(`${host.home}?game=${template}&seats=human,hard`);
  await table.press("button.roll");
  await table.expect({ moves: 2 });
  await table.middleOf("button.stand");
  await expect(async () => {
    for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.locator("#canvas").press(key);
    expect((await table.probe()).finished).toBe(true);
  }).toPass({ intervals: [300] });
  await expect(page.locator("#ending")).toContainText("the secret dice are shown");
  await expect(table.button("Review")).toHaveCount(0);
});
