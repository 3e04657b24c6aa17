import clsx from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';

const variants = {
  primary: 'bg-primary text-white shadow-xs hover:brightness-110',
  secondary: 'border border-line-strong bg-surface shadow-xs hover:bg-hover',
  ghost: 'text-muted hover:bg-hover hover:text-ink',
  danger: 'bg-danger-solid text-white shadow-xs hover:brightness-110',
};
const sizes = { sm: 'h-7 px-2', md: 'h-8 px-3', icon: 'size-7' };

interface Look {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  icon?: string;
  className?: string;
}

const classesOf = ({ variant = 'secondary', size = 'md', className }: Look) =>
  clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap disabled:pointer-events-none disabled:opacity-50',
    variants[variant],
    sizes[size],
    className,
  );

type ButtonProps = Look & ComponentProps<'button'> & { loading?: boolean };

export function Button({ variant, size, icon, className, loading, disabled, children, ...rest }: ButtonProps) {
  return (
    <button type="button" disabled={disabled || loading} className={classesOf({ variant, size, className })} {...rest}>
      {loading ? <LoaderCircle aria-hidden size={16} className="animate-spin" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }) {
  return <Button variant="ghost" size="icon" aria-label={label} title={label} {...rest} />;
}

export function ButtonLink({ variant, size, icon, className, children, ...rest }: Look & ComponentProps<typeof Link>) {
  return (
    <Link className={classesOf({ variant, size, className })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
