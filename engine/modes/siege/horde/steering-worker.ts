import { help, type Invitation } from '../../../core/work-share.ts';
import { type KernelData, startKernel } from './kernel.ts';

addEventListener('message', ({ data: invitation }: MessageEvent<Invitation<KernelData>>) => {
  help(invitation, startKernel(invitation.data).steer);
  close();
});
