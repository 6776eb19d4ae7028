// For `tickcade export`, which reads the built file.
export { default } from './styles/player.css?bundled';
