import { unsafeCSS } from 'lit';
import backdrop from './backdrop.css';
import block from './block.css';
import html from './html.css';
import media from './media.css';
import parts from './parts.css';

export const styles = unsafeCSS(parts + media);
export const backdropStyles = unsafeCSS(parts + block + backdrop);
export const htmlStyles = unsafeCSS(parts + block + html);
