// A device is a guest's place in the room's list, or one of these.
export const hostDevice = -1;
export const noDevice = -2;
