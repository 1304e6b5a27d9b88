// Whole matches between two browsers, across routers. It needs Linux, and runs in `npm run test:long`.
import { test as base, expect } from "@playwright/test";
import { invitationOf, notices, playOut, strip } from "../browser/online.ts";
import { Internet, routeOf, server } from "./internet.ts";

const test = base.extend({
  internet: async ({ browserName: _ }, use) => {
    const internet = await new Internet().start();
    await use(internet);
    await internet.stop();
  },
});
test.describe.configure({ timeout: 600_000 });
const onlyStun = `&ice=stun:${server}`;
const slowly = { timeout: 120_000 };

async function twoHomes(internet, router) {
  const homes = [await internet.home(router), await internet.home(router)];
  return { homes, host: await internet.device(homes[0]), guest: await internet.device(homes[1]) };
}

async function invite({ host, guest }, query) {
  await host.page.goto(`index.html?seats=human,online&view=text&${query}`);
  const link = new URL(await invitationOf(host));
  link.searchParams.set("view", "text");
  await guest.page.goto(link.href);
}

test("behind separate routers, STUN is enough", async ({ internet }) => {
  const pair = await twoHomes(internet);
  await invite(pair, `game=tetro${onlyStun}`);
  await expect(strip(pair.guest)).toContainText("Connected");
  expect((await routeOf(pair.guest)).kinds.join()).toMatch(/^[sp]rflx,[sp]rflx$/);
  await playOut([pair.host, pair.guest]);
});

test("behind symmetric routers, play goes through TURN with credentials from the site", async ({
  internet,
}) => {
  const pair = await twoHomes(internet, { isSymmetric: true });
  await invite(pair, "game=rogues&timer=off");
  await expect(strip(pair.guest)).toContainText("Connected");
  expect((await routeOf(pair.guest)).kinds).toContain("relay");
  await playOut([pair.host, pair.guest]);
});

test("behind symmetric routers with no TURN, the guest is told so", async ({ internet }) => {
  const pair = await twoHomes(internet, { isSymmetric: true });
  await invite(pair, `game=dragons${onlyStun}`);
  await expect(pair.guest.page.locator("#loading")).toContainText(
    "need the site to offer a TURN server",
    slowly,
  );
});

test("a match outlasts a change of address, delay, loss and a frozen host", async ({
  internet,
}) => {
  const pair = await twoHomes(internet);
  const { homes, host, guest } = pair;
  await invite(pair, "game=rogues&timer=off");
  await expect(strip(guest)).toContainText("Connected");
  await host.playFirstListed();
  await guest.expect({ moves: 1 });

  internet.moveToBadLine(homes[1]);
  await guest.page.locator("[data-move]").first().click();
  await expect.poll(async () => (await host.probe()).moves, slowly).toBe(2);
  await expect.poll(async () => (await routeOf(guest)).roundTrip, slowly).toBeGreaterThan(0.5);

  host.signal("SIGSTOP");
  await expect(notices(guest)).toContainText("may be asleep", slowly);
  host.signal("SIGCONT");
  await expect(strip(guest)).toContainText("Connected", slowly);
  await playOut([host, guest], 400_000);
});

test("in one home, devices that hide their addresses behind mDNS find each other", async ({
  internet,
}) => {
  const home = await internet.home();
  const hiding = { hidesAddress: true };
  const pair = {
    host: await internet.device(home, hiding),
    guest: await internet.device(home, hiding),
  };
  await invite(pair, "game=dragons&ice=[]");
  await expect(strip(pair.guest)).toContainText("Connected");
  const { own } = await routeOf(pair.guest);
  expect(own).toMatch(/\.local \d+ typ host/);
  expect(own).not.toContain("10.1.0.");
  await playOut([pair.host, pair.guest]);
});
