// Plays Retrograde: Fleets at its table as a person does.
import { expect } from "@playwright/test";

export const fleets = (lines) => `retro 1\ngame fleets\n${lines}\n`;

/** Ten assets a side, in the middle of a war. */
export const crowded = (phase) =>
  fleets(`player 0 human Mara
player 1 easy
position phase=${phase} turn=23 | tracker=1 hand=battleship,missile-frigate,missile-frigate,university,moon-1212,elite-fighter,fortified-buildings deck=destroyer,supergiant,light-bomber removed=booster-rockets ; earth damage=1 debris=2,4 ; missile-defense-system ; booster-rockets damage=1 ; asteroid-colony-4443 ; research-station-1232 destroyed debris=1 ; corporate-base-3322 ; university ; manufactory-c ; research-station-2321 tapped ; research-station-3212 ; supergiant ; debris-reclamation ; asteroid-colony-2122 ; moon-1212 ; s1=battleship at=B1 orbital=3 ; s2=missile-frigate at=B1 orbital=2 spent=1 ; s3=fast-attack-craft at=A1 orbital=4 ; s4=fast-attack-craft at=A1 orbital=4 ; s5=light-bomber at=A4 orbital=1 ; s6=heavy-corvette at=B4 orbital=5 ; s13=elite-fighter at=A8 orbital=3 ; p1=light-corvette at=A2 counters=1 ; p2=debris-sweeper at=A5 counters=2 | tracker=2 hand=destroyer,destroyer deck=battleship ; mars damage=1 debris=3 ; missile-defense-system ; colonization-training ; asteroid-colony-2454 ; manufactory-b ; supergiant debris=5,5 ; supergiant ; asteroid-colony-2454 destroyed ; moon-2222 ; lagrange-station-2222 ; asteroid-colony-3752 ; manufactory-a ; s7=destroyer at=B1 orbital=3 spent=2 ; s8=heavy-frigate at=B1 orbital=1 ; s9=elite-fighter at=B1 orbital=3 spent=4 ; s10=destroyer at=A1 orbital=3 spent=3 damage=1 ; s11=battleship at=B5 orbital=2 ; s12=light-bomber at=A3 ; p1=heavy-frigate at=B3 counters=3`);

/** Thirteen assets and twenty ships. */
export const atWar = fleets(`player 0 human Mara
player 1 easy
position turn=19 | tracker=1 hand=accelerated-assembly-lines,battleship,lav,moon-1212 ; earth damage=1 debris=2 ; missile-defense-system ; asteroid-colony-4443 ; research-station-1232 ; corporate-base-3322 ; university ; manufactory-c ; supergiant ; moon-1212 ; s1=battleship at=B1 orbital=3 ; s2=missile-frigate at=B1 orbital=2 ; s3=lav at=B1 orbital=3 ; s4=fast-attack-craft at=A1 orbital=4 ; s5=fast-attack-craft at=A1 orbital=4 ; s6=light-bomber at=A4 orbital=1 ; s7=heavy-corvette at=B4 orbital=5 ; s8=elite-fighter at=A6 orbital=3 ; s9=destroyer at=A1 orbital=2 ; s10=light-corvette at=B2 orbital=1 ; p1=light-corvette at=A2 counters=1 | tracker=2 ; mars debris=3 ; colonization-training ; asteroid-colony-2454 ; manufactory-b ; supergiant ; moon-2222 ; lagrange-station-2222 ; s11=destroyer at=B1 orbital=3 ; s12=heavy-frigate at=B1 orbital=1 ; s13=elite-fighter at=B1 orbital=2 ; s14=destroyer at=A1 orbital=3 ; s15=battleship at=B4 orbital=2 ; s16=light-bomber at=A3 orbital=1 ; s17=lav at=A1 orbital=1 ; s18=heavy-assault-vehicle at=B1 orbital=1 ; s19=lav at=B5 orbital=1 ; s20=light-corvette at=A5 orbital=1 ; p1=heavy-frigate at=B3 counters=3`);

export class FleetsPlayer {
  constructor(table) {
    this.table = table;
  }

  async has(spot) {
    return spot in (await this.table.probe()).spots;
  }

  /** Presses a button until it takes. One that has just come up ignores a double tap's second half. */
  async choose(name, isDone) {
    const { table } = this;
    const { moves } = await table.probe();
    const hasTaken = isDone ?? (async () => (await table.probe()).moves > moves);
    let isPressed = false;
    await expect(async () => {
      // On a slow machine the last press may have taken only now.
      if (isPressed && (await hasTaken())) return;
      isPressed = true;
      await table.press(`button.${name}`);
      await expect.poll(hasTaken, { timeout: 400, intervals: [30] }).toBe(true);
    }).toPass({ intervals: [0], timeout: 30_000 });
    await table.settle();
  }

  /** Picks a ship on the map if it is large enough there, or else in its asset's close-up. */
  async pickShip(place, ship) {
    if (await this.has(ship)) return this.table.press(ship);
    if (!(await this.has(`close.${ship}`))) await this.table.press(place);
    await this.table.press(`close.${ship}`);
  }

  async endTurn() {
    if (await this.has("button.cancel")) await this.table.press("button.cancel");
    const { moves } = await this.table.probe();
    await this.choose(
      "end",
      async () => (await this.has("button.confirm")) || (await this.table.probe()).moves > moves,
    );
    if (await this.has("button.confirm")) await this.choose("confirm");
  }
}
