import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Project } from '../model/project.ts';

export const ProjectContext = createContext<Project | undefined>(undefined);

export function useProject(): Project {
  const project = useContext(ProjectContext);
  if (!project) throw new Error('No mod is open.');
  return project;
}
