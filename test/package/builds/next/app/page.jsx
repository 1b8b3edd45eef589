export { default } from './Photo.jsx';
