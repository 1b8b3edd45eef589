import 'retro-media';
import 'retro-media/cloak.css';
