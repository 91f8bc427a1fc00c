/** Asks for a file from the author's disk. It never resolves if they cancel. */
export function chooseFile(accept: string): Promise<File> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept });
    input.addEventListener('change', () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
}

/** Several files, of any type. */
export function chooseFiles(): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    input.addEventListener('change', () => input.files?.length && resolve([...input.files]));
    input.click();
  });
}
