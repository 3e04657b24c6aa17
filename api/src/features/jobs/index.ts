export { countFailedJobs, countOpenJobs } from './read-jobs';
