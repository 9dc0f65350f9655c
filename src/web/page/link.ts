/** A link holds a case file in its fragment, which no browser sends anywhere: deflated, then in base64url. */

const PREFIX = "#case=";
export const LONGEST_LINK = 65536;
/** As the judge's own limit for a case. */
export const LARGEST_CASE = 1 << 20;

export function isLink(text: string): boolean {
  return text.includes(PREFIX);
}

export async function fragmentOf(file: string): Promise<string> {
  const packed = new Blob([file]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Nothing if it unpacks to more than a case may be. */
async function unpack(digits: string): Promise<Uint8Array | undefined> {
  const packed = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= LARGEST_CASE;) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    size += value.length;
    chunks.push(value);
  }
  await reader.cancel();
  return undefined;
}

export async function caseIn(link: string): Promise<Uint8Array> {
  const digits = link.slice(link.indexOf(PREFIX) + PREFIX.length).trim();
  const contents =
    digits.length <= LONGEST_LINK &&
    (await unpack(digits).catch(() => {
      throw new Error("This link is broken: it may have been cut short when it was copied. Ask for it again.");
    }));
  if (!contents) throw new Error("This link is too large to open. Ask for the case as a file.");
  return contents;
}
