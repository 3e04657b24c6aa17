export { countFailedJobs } from './read-jobs';
