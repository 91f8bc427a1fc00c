import { help, type Invitation } from '../../../core/work-share.ts';
import { type SteeringData, steerPiece } from './steering.ts';

addEventListener('message', ({ data }: MessageEvent<Invitation<SteeringData>>) => {
  help(data, steerPiece);
  close();
});
