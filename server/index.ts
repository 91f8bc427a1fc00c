export { type ApiOptions, createApi } from './api/app.ts';
