// Importing a picture gives a sprite.

declare module '*.png' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module '*.pic' {
  const picture: import('tickcade').Sprite;
  export default picture;
}

declare module 'data:image/png;*' {
  const picture: import('tickcade').Sprite;
  export default picture;
}
