import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bitmapOf } from '../../engine/stage/ui/bitmaps.ts';

const PIXELS = 128;

/** A small picture beside words that name it. Of hundreds in a list, only those that come into view are drawn. */
export function Picture({ url }: { url: string }): JSX.Element {
  const image = useRef<HTMLImageElement>(null);
  const [isSeen, setSeen] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
    );
    if (image.current) observer.observe(image.current);
    return () => observer.disconnect();
  }, []);
  return <img ref={image} class="ed-picture" src={isSeen ? bitmapOf(url, PIXELS).value : undefined} alt="" />;
}
