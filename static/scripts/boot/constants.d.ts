/** The codes of the languages that have a catalogue. scripts/lib/assemble.sh puts it in front of boot.js. */
declare const LANGUAGES: string[];
