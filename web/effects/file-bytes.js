/**
 * A file's bytes as they travel to Python, which decodes them as it does for the command.
 * @param {File} file
 * @param {number} mebibytes the most that it may hold
 * @returns {Promise<string>} It fails with a Message.
 */
export const base64Of = (file, mebibytes) =>
  new Promise((resolve, reject) => {
    if (file.size > mebibytes * 2 ** 20) return reject({ key: "file.tooLarge", values: { mebibytes } });
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject({ key: "file.unreadable" });
    reader.readAsDataURL(file);
  });
