// Plays Retros vs Rogues at its table as a person does.
import { expect } from "@playwright/test";

export const rogues = (lines) => `retro 1\ngame rogues\n${lines}\n`;

/** Four seats in the third round, with the Bossbot and the Minionbot. */
export const busyFloor = (options = "") =>
  rogues(`seats 4
player 0 human Mara
player 1 expert
player 2 hard
player 3 expert
option bossbot on
option minionbot on
${options}
position round=3 first=2 catastrophes=1 next-haste=1 filled=k11 crate1=c10 crate2=j10 crate3=j3 bossbot=g7.n minionbot=b7.w lasbot1=e10.e lasbot2=h4.s lasbot3=k8.n grillbot1=f3.w grillbot2=c6.s grillbot3=h9.e grillbot4=l5.n.stunned visebot1=e4.w visebot2=g11.w visebot3=a9.s visebot4=j6.e visebot5=g2.n progbot1=e7.s progbot2=i7.e progbot3=d12.w | treadbot=g4.w card=visebot upgrades=gyro catches=visebot,lasbot | shotbot=b9.e card=lasbot catches=visebot,visebot upgrades=armour,lifter | nanobot=h10.s card=progbot catches=progbot | treadbot=l8.outside card=grillbot`);

export class RoguesPlayer {
  constructor(table) {
    this.table = table;
  }

  async has(spot) {
    return spot in (await this.table.probe()).spots;
  }

  /** A press that does not wait for the table to be still. */
  async tap(spot) {
    const { page, hasTouch } = this.table;
    const { x, y } = await this.table.middleOf(spot);
    await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }

  /** Presses until it takes. A control that has just come up ignores a double tap's second half. */
  async pressUntil(spot, isDone) {
    await expect(async () => {
      if (await isDone()) return;
      await this.tap(spot);
      await expect.poll(isDone, { timeout: 600, intervals: [30] }).toBe(true);
    }).toPass({ intervals: [0], timeout: 30_000 });
  }

  async choose(spot) {
    await this.table.middleOf(spot);
    const { moves } = await this.table.probe();
    await this.tap(spot);
    await expect.poll(async () => (await this.table.probe()).moves).toBeGreaterThan(moves);
  }

  async draft(seat = 0) {
    return (await this.table.probe()).drafts[seat];
  }

  async write(program, seat = 0) {
    for (const instruction of program.split(" ")) {
      const before = await this.draft(seat);
      await this.tap(`token.${instruction}`);
      await expect.poll(() => this.draft(seat), { intervals: [20] }).not.toBe(before);
    }
  }

  async run(program, seat = 0) {
    await this.write(program, seat);
    await this.choose("button.ready");
  }

  async skip() {
    await this.table.middleOf("button.skip");
    await this.pressUntil("button.skip", async () => !(await this.has("button.skip")));
  }
}
