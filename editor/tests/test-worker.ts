import { expose } from 'comlink';
import { player } from './player.ts';

expose(player);
