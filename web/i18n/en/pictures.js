export default {
  "pictures.embed": "Copy the embed code",
  "pictures.embedCopied": "Embed code copied",
};
