// Fetched only when somebody chooses online play.

export { generate as generateQr } from "lean-qr";
export { Peer } from "peerjs";
