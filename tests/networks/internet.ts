// A small internet of network namespaces, which reaches nothing else: a server, and homes behind routers.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { leaveUnpainted } from "../browser/eye.ts";
import { TablePage } from "../browser/table.ts";

const net = "198.51.100";
export const server = `${net}.1`;

export class Internet {
  children = [];
  browsers = [];
  homes = 0;
  folder = mkdtempSync(join(tmpdir(), "retro-networks-"));

  /** The server runs the two commands of docs/servers.md. */
  async start() {
    this.core = await this.machine();
    this.core.run(
      `ip link add br0 type bridge; ip addr add ${server}/24 dev br0; ip link set br0 up`,
    );
    const [turn, site] = /^turnserver .*\n.*retro-tabletop .*/m
      .exec(readFileSync("docs/servers.md", "utf8"))[0]
      .replaceAll("203.0.113.7", server)
      .replace("npx retro-tabletop", `${process.execPath} build/package/retro-tabletop.js`)
      .split("\n");
    const files = `--log-file ${this.folder}/turn.log --pidfile ${this.folder}/turn.pid --db ${this.folder}/turn.db`;
    this.core.begin(`exec ${turn} ${files}`);
    const { stdout } = this.core.begin(`exec env ${site}`);
    for (let said = ""; !said.includes("is ready"); ) said += await once(stdout, "data");
    return this;
  }

  begin(program, words) {
    const child = spawn(program, words, { stdio: ["pipe", "pipe", "ignore"], detached: true });
    // It may be stopped before whatever writes to it.
    child.stdin.on("error", () => {});
    this.children.push(child);
    return child;
  }

  async machine() {
    const child = this.begin("unshare", [
      "--net",
      "sh",
      "-c",
      "ip link set lo up; echo up; exec sleep 3600",
    ]);
    await once(child.stdout, "data");
    const enter = ["--target", String(child.pid), "--net"];
    return {
      pid: child.pid,
      enter: `nsenter ${enter.join(" ")}`,
      run: (script) => execFileSync("nsenter", [...enter, "sh", "-ec", script]),
      begin: (script) => {
        const started = this.begin("nsenter", [...enter, "sh", "-ec", script]);
        started.stdout.resume();
        return started;
      },
    };
  }

  /** A symmetric router gives each destination another port, which STUN cannot foresee. */
  async home({ isSymmetric = false } = {}) {
    const number = ++this.homes;
    const router = await this.machine();
    this.core.run(`ip link add home${number} type veth peer name wan netns ${router.pid}
      ip link set home${number} master br0 up`);
    router.run(`ip addr add ${net}.${10 + number}/24 dev wan; ip link set wan up
      ip link add lan type bridge mcast_snooping 0; ip addr add 10.${number}.0.1/24 dev lan; ip link set lan up
      echo 1 > /proc/sys/net/ipv4/ip_forward
      nft 'table ip home {
        chain out { type nat hook postrouting priority 100; oifname != "lan" masquerade ${isSymmetric ? "fully-random" : ""}; }
        chain in { type filter hook input priority 0; iifname != "lan" ct state new drop; }
      }'`);
    return { number, router, devices: 0 };
  }

  /** The router gets another address, on a line with 300 ms of delay and 5% loss in each direction. */
  moveToBadLine({ number, router }) {
    this.core.run(`ip tuntap add slow${number} mode tap; ip link set slow${number} master br0 up`);
    router.run(`ip link del wan; ip tuntap add slow mode tap
      ip addr add ${net}.${100 + number}/24 dev slow; ip link set slow up`);
    const ends = [
      this.core.begin(`exec vde_plug tap://slow${number}`),
      router.begin("exec vde_plug tap://slow"),
    ];
    for (const [from, to] of [ends, ends.toReversed()]) {
      // It takes only true pipes.
      const wire = this.begin("sh", ["-c", "cat | wirefilter --delay 300 --loss 5 | cat"]);
      from.stdout.pipe(wire.stdin);
      wire.stdout.pipe(to.stdin);
    }
  }

  /** A browser of its own, in that home. `hidesAddress` leaves Chromium's mDNS candidates on. */
  async device(home, { hidesAddress = false } = {}) {
    const [machine, place] = [await this.machine(), ++home.devices + 1];
    home.router.run(`ip link add port${place} type veth peer name eth0 netns ${machine.pid}
      ip link set port${place} master lan up`);
    machine.run(`ip addr add 10.${home.number}.0.${place}/24 dev eth0; ip link set eth0 up
      ip route add default via 10.${home.number}.0.1`);
    const launcher = join(this.folder, `chromium-${machine.pid}`);
    const script = `#!/bin/sh\necho $$ > "$0.pid"\nexec ${machine.enter} "${process.env.CHROMIUM}" "$@"\n`;
    writeFileSync(launcher, script, { mode: 0o755 });
    const args = ["--enable-unsafe-swiftshader", "--no-proxy-server"];
    if (!hidesAddress) args.push("--disable-features=WebRtcHideLocalIpsWithMdns");
    const browser = await chromium.launch({ executablePath: launcher, args });
    const context = await browser.newContext({
      baseURL: `http://${server}:8080/`,
      reducedMotion: "reduce",
    });
    await leaveUnpainted(context);
    await context.addInitScript(() => {
      window.connections = [];
      window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(config) {
          super(config);
          window.connections.push(this);
        }
      };
    });
    const signal = (name) => process.kill(-Number(readFileSync(`${launcher}.pid`, "utf8")), name);
    this.browsers.push({ browser, signal });
    return Object.assign(new TablePage(await context.newPage()), { signal });
  }

  async stop() {
    for (const { browser, signal } of this.browsers) {
      signal("SIGCONT");
      await browser.close();
    }
    for (const child of this.children)
      if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    rmSync(this.folder, { recursive: true });
  }
}

/** The kinds of candidate at the two ends of the link that is in use, and what the other end offered. */
export function routeOf({ page }) {
  return page.evaluate(async () => {
    const connection = window.connections.findLast(
      ({ connectionState }) => connectionState === "connected",
    );
    const stats = await connection.getStats();
    const transport = [...stats.values()].find(({ type }) => type === "transport");
    const pair = stats.get(transport.selectedCandidatePairId);
    const kinds = [pair.localCandidateId, pair.remoteCandidateId].map(
      (id) => stats.get(id).candidateType,
    );
    return { kinds, roundTrip: pair.currentRoundTripTime, own: connection.localDescription.sdp };
  });
}
