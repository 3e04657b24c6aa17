import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps {
  value: string;
  onChange: (value: string) => void;
  /** `keepMounted` lets a form keep its input while another tab is open. */
  tabs: { value: string; label: ReactNode; content: ReactNode; keepMounted?: true }[];
  /** At the end of the row of tabs. */
  actions?: ReactNode;
}

export function Tabs({ value, onChange, tabs, actions }: TabsProps) {
  return (
    <Radix.Root value={value} onValueChange={onChange}>
      <div className="mb-5 flex items-end justify-between gap-3 border-b">
        <Radix.List className="flex flex-wrap gap-x-5 gap-y-2">
          {tabs.map((tab) => (
            <Radix.Trigger
              key={tab.value}
              value={tab.value}
              className="-mb-px border-b-2 border-transparent pb-2 font-medium text-muted hover:text-ink data-[state=active]:border-primary data-[state=active]:text-ink"
            >
              {tab.label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {actions && <div className="pb-1">{actions}</div>}
      </div>
      {tabs.map((tab) => (
        <Radix.Content
          key={tab.value}
          value={tab.value}
          forceMount={tab.keepMounted}
          className="data-[state=inactive]:hidden"
        >
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
