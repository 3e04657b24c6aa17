import type { Services } from '../../../../core/services';
import { AppStore } from '../apple/app-store';
import { GooglePlay } from '../google/google-play';

export async function openStores(services: Services): Promise<void> {
  const { apple, google, wait } = services.config.stores;
  services.appStore = apple && (await AppStore.open(apple, wait));
  services.googlePlay = google && (await GooglePlay.open(google, wait));
}
