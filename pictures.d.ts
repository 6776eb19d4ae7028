// What importing a picture or a sound gives.

declare module '*.png' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module '*.pic' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module '*.jpg' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module '*.jpeg' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module '*.gif' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module 'data:image/*' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module '*?frames' {
  const frames: import('tickcade').Sprite[];
  export default frames;
}

declare module 'data:image/gif;frames;*' {
  const frames: import('tickcade').Sprite[];
  export default frames;
}

declare module '*.wav' {
  const sound: import('tickcade').Recording;
  export default sound;
}

declare module '*.mp3' {
  const sound: import('tickcade').Recording;
  export default sound;
}

declare module 'data:audio/*' {
  const sound: import('tickcade').Recording;
  export default sound;
}
