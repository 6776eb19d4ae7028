/** A file that is carried inside a game's code, as the address of an import. */
export const INLINE_ASSET =
  /data:(?:image|audio)\/\w+(?<frames>;frames)?;name=(?<name>[^;'"\s]*);base64,(?<data>[^'"\s]*)/;

/** After the name of a GIF or a folder, this asks for a list of all its frames. */
const FRAMES = '?frames';

/** Also formats that cannot be used, so that the author is told why. */
export const ASSET_ADDRESS =
  /^data:(image|audio)|\.(png|pic|jpe?g|gif|bmp|webp|svg|wav|mp3|ogg|m4a|flac)$|\?frames$/i;

export interface AssetAddress {
  /** The file's name or path. */
  name: string;
  wantsFrames: boolean;
  /** The file in base64, if the address carries it. */
  data?: string;
}

export function readAddress(address: string): AssetAddress {
  const { name = address, frames, data } = INLINE_ASSET.exec(address)?.groups ?? {};
  return {
    name: name.replace(FRAMES, ''),
    wantsFrames: frames !== undefined || address.endsWith(FRAMES),
    data,
  };
}
