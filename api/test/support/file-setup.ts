import 'reflect-metadata';
import { afterAll } from 'vitest';
import { closeOpenResources } from './open-resources';

afterAll(closeOpenResources);
