import { Link } from 'react-router';
import { useLocalize, type Source } from '../../fields';
import { Icon } from '../../ui';

export function Shortcuts({ title, sources }: { title: string; sources: Source[] }) {
  const localize = useLocalize();
  const listed = sources.filter((source) => source.group);
  if (!listed.length) return null;
  return (
    <section>
      <h2 className="mb-2 font-semibold">{title}</h2>
      <ul className="grid grid-cols-2 gap-2 md:grid-cols-4">
        {listed.map((source) => (
          <li key={source.path}>
            <Link
              to={source.path}
              className="flex items-center gap-2.5 rounded-lg border bg-surface p-2.5 font-medium hover:bg-subtle"
            >
              <span className="grid size-7 shrink-0 place-items-center rounded-md bg-accent-soft text-accent">
                <Icon name={source.icon} />
              </span>
              <span className="truncate">{localize(source.label)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
