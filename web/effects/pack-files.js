// A pack on its way in or out of the editor: as a file, or as a link.
import { MOST_PACK_MEBIBYTES } from "../model/constants.js";
import { packText } from "../model/pack-writing.js";
import { refuseFile, setPackEditor } from "../state/pack-editor.js";
import { dispatch } from "../state/store.js";
import { packAddress } from "./address.js";
import { download } from "./exports.js";

const MOST_NAME_LENGTH = 40;

/**
 * Python reads the bytes, as it does for the command.
 * @param {File} file
 */
export function openPackFile(file) {
  const { name, size } = file;
  if (size > MOST_PACK_MEBIBYTES * 2 ** 20)
    return dispatch(refuseFile, name, { key: "pack.tooLarge", values: { mebibytes: MOST_PACK_MEBIBYTES } });
  const reader = new FileReader();
  reader.onload = () =>
    dispatch(setPackEditor, {
      file: { name, base64: String(reader.result).split(",")[1] ?? "" },
      report: null,
    });
  reader.onerror = () => dispatch(refuseFile, name, { key: "pack.unreadable" });
  reader.readAsDataURL(file);
}

/** @param {Pack} pack */
export function savePackFile(pack) {
  const words = pack.title.slice(0, MOST_NAME_LENGTH).match(/[\p{L}\p{M}\p{N}]+/gu);
  download(`${words?.join("-") ?? "cubic8-pack"}.txt`, packText(pack), "text/plain");
}

/**
 * The editor shows the link too, since it covers the page's own sheet and toast.
 * @param {Pack} pack
 */
export async function copyPackLink(pack) {
  const address = packAddress(pack);
  let key = "share.onClipboard";
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    key = "share.byHand";
  }
  dispatch(setPackEditor, { report: { message: { key }, address } });
}
