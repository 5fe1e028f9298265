/**
 * A file's bytes as they travel to Python, which decodes them as it does for the command.
 * @param {File} file
 * @returns {Promise<string>}
 */
export const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
