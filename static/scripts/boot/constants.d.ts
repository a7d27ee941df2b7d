/** The codes of the languages that have a catalogue. scripts/lib/assemble.sh puts both constants in front. */
declare const LANGUAGES: string[];
/** The size of the first part of the site's wasm, or 0 if that is not cut in two. */
declare const FIRST_PART_BYTES: number;

/** What the files of this folder share with each other and with Rust. */
interface Site {
  restaurant: Promise<Document | undefined>;
  namesChosen: Promise<void>;
  /** Whether the page is the studio's preview of a draft. */
  isPreview: boolean;
  storageName(name: string): string;
  ownersWords(element: string): Promise<string | undefined>;
  loadModule(name: string): Promise<unknown>;
  loadCatalogue(bundle: string, code: string): Promise<string[][]>;
  /** Shows the failure notice afresh, if there is one. */
  redrawFailure(): void;
  plain: PlainPage;
}

/** The page that came as HTML. */
interface PlainPage {
  /** Whether the guest has chosen or typed anything on it. */
  isTouched: boolean;
  /** Whether Confirm was pressed, and waits for the wasm. */
  isConfirmed: boolean;
  /** Whether a form is on its way to the service, whose answer will replace the page. */
  isLeaving: boolean;
  /** Settles once the wasm's page has taken its place, and never if the wasm cannot run. */
  handedOver: Promise<unknown>;
  untilIdle(): Promise<void>;
  keepingPlace(replace: () => void): void;
}

interface Window {
  hoaHari: Site;
}
