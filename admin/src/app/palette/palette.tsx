import { Command } from 'cmdk';
import { Dialog } from 'radix-ui';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useLocalize } from '../../fields';
import { Icon } from '../../ui';
import { useAppText } from '../messages';
import { useMenu } from '../shell/use-menu';
import { usePaletteSearch, type PaletteGroup } from './use-palette-search';

function usePaletteGroups(text: string) {
  const t = useAppText();
  const localize = useLocalize();
  const answer = usePaletteSearch(text);
  const pages = useMenu()
    .flatMap((group) =>
      group.entries.map(({ label, icon, path }) => ({
        label,
        icon,
        to: path,
        title: localize(label),
        detail: localize(group.label),
      })),
    )
    .filter(({ label }) => `${label.en} ${label.zh}`.toLowerCase().includes(text.toLowerCase()));
  // What goes by exactly this name comes before what only mentions it.
  const isNamed = ({ results }: PaletteGroup) =>
    Number(results.some(({ title }) => title.toLowerCase() === text.toLowerCase()));
  const found = (answer?.groups ?? [])
    .toSorted((a, b) => isNamed(b) - isNamed(a))
    .map(({ label, icon, results }) => ({
      heading: localize(label),
      results: results.map((result) => ({ ...result, icon })),
    }));
  const groups = [{ heading: t('pages'), results: pages }, ...found].filter(({ results }) => results.length > 0);
  const status = text && !answer ? 'searching' : answer?.failed ? 'searchFailed' : groups.length === 0 && 'noResults';
  return { groups, status: status && t(status) };
}

export function Palette({ onClose }: { onClose: () => void }) {
  const t = useAppText();
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [active, setActive] = useState('');
  const { groups, status } = usePaletteGroups(text.trim());
  const targets = groups.flatMap(({ results }) => results.map(({ to }) => to));
  function go(to: string) {
    onClose();
    void navigate(to);
  }
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 bg-black/45" />
        <Dialog.Content
          aria-describedby={undefined}
          className="popup fixed inset-x-4 top-[12vh] mx-auto max-w-xl overflow-hidden rounded-xl"
        >
          <Dialog.Title className="sr-only">{t('find')}</Dialog.Title>
          <Command
            label={t('find')}
            loop
            shouldFilter={false}
            vimBindings={false}
            value={targets.includes(active) ? active : (targets[0] ?? '')}
            onValueChange={setActive}
          >
            <Command.Input
              value={text}
              onValueChange={setText}
              placeholder={t('find')}
              className="h-12 w-full border-b px-4 text-base outline-none"
            />
            <Command.List className="max-h-[min(26rem,60vh)] overflow-y-auto">
              {groups.map(({ heading, results }) => (
                <Command.Group
                  key={heading}
                  heading={<p className="px-2 py-1 text-xs text-muted">{heading}</p>}
                  className="p-1.5"
                >
                  {results.map(({ to, icon, title, detail }) => (
                    <Command.Item key={to} value={to} onSelect={() => go(to)} className="option">
                      <Icon name={icon} className="text-muted" />
                      <span className="truncate">{title}</span>
                      <span className="ml-auto max-w-40 shrink-0 truncate text-xs text-muted">{detail}</span>
                    </Command.Item>
                  ))}
                </Command.Group>
              ))}
            </Command.List>
            {status && (
              <p role="status" className="px-4 py-3 text-muted">
                {status}
              </p>
            )}
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
