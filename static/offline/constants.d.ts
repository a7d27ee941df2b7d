/** The name of this build's folder of code. */
declare const BUILD: string;
/** The files of each part that is kept when it is used: a bundle such as `host`, or a catalogue: `host.de.json`. */
declare const FILES: Record<string, string[] | undefined>;
