/** The name of this build's folder of code. */
declare const BUILD: string;
/** The files that each bundle needs, by the bundle's name. */
declare const FILES: Record<string, string[] | undefined>;
